/** @jsxImportSource preact */
import "open-the-lock/element";

interface Props {
  start?: string;
  target?: string;
  deadEnds?: string[];
  swaps?: boolean;
  onSolved: (moves: string[]) => void;
}

export function Lock({ onSolved, ...puzzle }: Props) {
  return <open-the-lock {...puzzle} onlock-solved={(event) => onSolved(event.detail.moves)} />;
}
