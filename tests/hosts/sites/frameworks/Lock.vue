<script setup>
import "open-the-lock/element";

defineProps({
  start: String,
  target: String,
  deadEnds: Array,
  swaps: { type: Boolean, default: true },
});
defineEmits(["solved"]);
</script>

<template>
  <open-the-lock
    :start.attr="start"
    :target.attr="target"
    :dead-ends.attr="deadEnds?.join(' ')"
    :swaps.attr="swaps"
    @lock-solved="$emit('solved', $event.detail.moves)"
  />
</template>
