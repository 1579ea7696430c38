// Lets a test render the recipe, and change its props.

import { mount } from "svelte";
import Lock from "./Lock.svelte";

const onSolved = (moves) => {
  document.querySelector("output").textContent = moves.join(" ");
};
const props = $state({ onSolved });
mount(Lock, { target: document.getElementById("root"), props });

window.render = ({ start, target, deadEnds, swaps }) =>
  Object.assign(props, { start, target, deadEnds, swaps });
