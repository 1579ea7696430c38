<script lang="ts">
import "open-the-lock/element";
import type { LockEventMap } from "open-the-lock";

interface Props {
  start?: string;
  target?: string;
  deadEnds?: string[];
  swaps?: boolean;
  onSolved: (moves: string[]) => void;
}

let { start, target, deadEnds = [], swaps = true, onSolved }: Props = $props();
</script>

<open-the-lock
  {start}
  {target}
  dead-ends={deadEnds.join(" ")}
  swaps={swaps ? "on" : "off"}
  onlock-solved={(event: LockEventMap["lock-solved"]) => onSolved(event.detail.moves)}
></open-the-lock>
