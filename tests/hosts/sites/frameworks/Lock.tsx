import type {} from "open-the-lock/element";
import { useEffect, useRef } from "react";

interface Props {
  start: string;
  target: string;
  deadEnds?: string[];
  swaps?: boolean;
  onSolved: (moves: string[]) => void;
}

export function Lock({ start, target, deadEnds = [], swaps = true, onSolved }: Props) {
  const lock = useRef<HTMLElementTagNameMap["open-the-lock"]>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    lock.current?.addEventListener("lock-solved", (e) => onSolved(e.detail.moves), { signal });
    return () => listening.abort();
  }, [onSolved]);

  return (
    <open-the-lock
      ref={lock}
      start={start}
      target={target}
      dead-ends={deadEnds.join(" ")}
      swaps={swaps ? "on" : "off"}
    />
  );
}
