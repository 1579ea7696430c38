import type { CampaignTexts } from "../../page/campaign-texts.js";

export default {
  chapters: {
    basics: {
      name: "The basics",
      closing: "Up, down and round the top: you know the dials. Now they learn to trade places.",
    },
    swaps: {
      name: "Swaps",
      closing: "You can see where each digit belongs. Next, some codes are out of bounds.",
    },
    mazes: {
      name: "Mazes",
      closing: "No wall has held you. Next come dials that will not turn at all.",
    },
    pins: {
      name: "Pins",
      closing: "If the dial won’t turn, the digit travels. Next, dials that cannot turn alone.",
    },
    gears: {
      name: "Gears",
      closing: "You choose who rides together. All that is left is everything at once.",
    },
    together: {
      name: "All together",
      closing: "Pins, gears and walls, and you found the way through them all.",
    },
  },
  levels: {
    "first-turn": {
      name: "A first turn",
      tip: "Turn the last dial up until it matches the target.",
    },
    "both-ways": {
      name: "Up and down",
      tip: "Dials turn both ways. Match the optimal count for three stars.",
    },
    wrap: { name: "Round the top", tip: "After 9 comes 1." },
    "short-way": { name: "The shorter way", tip: "No digit is more than four turns from another." },
    "first-swap": { name: "A first swap", tip: "The ⇄ button trades two neighbours in one move." },
    classic: { name: "The classic", tip: "One swap and one turn." },
    "near-enough": { name: "Near enough", tip: "A swap can help even when it matches nothing." },
    "two-swaps": { name: "Two swaps", tip: "Look at each pair of neighbours." },
    chain: { name: "A chain", tip: "Swap after swap carries a digit along." },
    "long-carry": { name: "End to end", tip: "The first and last dials are not neighbours." },
    "false-friend": {
      name: "A false friend",
      tip: "The swap that matches a dial is not always the best.",
    },
    "let-go": { name: "Let go", tip: "Sometimes a matched dial has to move." },
    "looks-wrong": { name: "It looks wrong", tip: "The right swap here seems to gain nothing." },
    "dead-end": { name: "A dead end", tip: "The lock may never show 34. Go round it." },
    order: { name: "Order matters", tip: "With dead ends, the same turns work in one order only." },
    leap: { name: "Over the wall", tip: "A swap can jump where turning cannot." },
    "ten-digits": { name: "Ten digits", tip: "Now there is a 0. Step aside, then step back." },
    "five-dials": { name: "Five dials", tip: "Find where each digit belongs, then take it there." },
    convoy: { name: "Convoy", tip: "Two digits have a long way to go." },
    "six-dials": { name: "Six dials", tip: "Everything at once. Take your time." },
  },
} satisfies CampaignTexts;
