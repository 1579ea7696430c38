import type { CampaignTexts } from "../campaign-texts.js";

export default {
  chapters: {
    basics: {
      name: "The basics",
      closing: "Turns, swaps, pins and gears: you are ready for today’s vault.",
    },
    swaps: {
      name: "Short cuts",
      closing: "You can see the shortest way for each digit.",
    },
    pins: {
      name: "Pins",
      closing: "If the dial won’t turn, the digit travels.",
    },
    mazes: {
      name: "Mazes",
      closing: "No wall has held you.",
    },
    gears: {
      name: "Gears",
      closing: "You choose who rides together.",
    },
    together: {
      name: "All together",
      closing: "You found the way through pins, gears and walls.",
    },
  },
  levels: {
    "first-turn": {
      name: "A first turn",
      tip: "Make the 3 a 5, like its target. Tap the arrow above it, or pull the 4 down.",
    },
    "both-ways": {
      name: "Up and down",
      tip: "Dials turn both ways. Match the optimal count for three stars.",
    },
    "first-swap": {
      name: "A first swap",
      tip: "The ⇄ button trades two neighbouring digits in one move.",
    },
    classic: { name: "The classic" },
    "near-enough": {
      name: "Near enough",
      tip: "Turn, or swap first? A swap can help even when it matches nothing.",
    },
    "odd-couple": { name: "An odd couple" },
    "first-pin": {
      name: "A first pin",
      tip: "Dial 1 is pinned. Turn the digit next door, then swap it in.",
    },
    "day-trip": { name: "A day trip", tip: "A digit can step off its pin, turn, and step back." },
    "first-gear": { name: "A first gear", tip: "Geared dials turn together, in one move." },
    "two-seats": { name: "Two seats", tip: "Swap first, to choose which digits ride the gear." },

    "two-swaps": {
      name: "Two swaps",
      tip: "Plan first: tap a digit, then a target, to join them. Space does it too.",
    },
    wrap: { name: "Round the top", tip: "After 9 comes 1." },
    chain: { name: "A chain", tip: "Swap after swap carries a digit along." },
    "worlds-apart": { name: "Worlds apart" },
    "long-carry": { name: "End to end" },
    "five-dials": { name: "Five dials" },
    "false-friend": {
      name: "A false friend",
      tip: "The swap that matches a dial is not always the best.",
    },
    "short-way": { name: "The shorter way" },
    tempting: { name: "So tempting" },
    "let-go": { name: "Let go", tip: "Sometimes a matched dial has to move." },
    "looks-wrong": { name: "It looks wrong" },
    convoy: { name: "Convoy" },

    workbench: { name: "One free dial" },
    "musical-chairs": { name: "Musical chairs" },
    "in-passing": { name: "In passing", tip: "Turn a digit while it crosses the free dial." },
    turnstile: { name: "The turnstile" },
    promotion: { name: "Promotion" },
    "two-free-dials": { name: "Two free dials" },
    needle: { name: "The eye of the needle" },

    "dead-end": {
      name: "A dead end",
      tip: "The lock may never show 34. Tap the squares of the map to go round it.",
    },
    order: { name: "Order matters", tip: "With dead ends, the same turns work in one order only." },
    "back-door": { name: "The back door" },
    edge: { name: "The edge of the world" },
    leap: {
      name: "Over the wall",
      tip: "A swap mirrors you across the dashed line, even over a wall. Tap the ring.",
    },
    island: { name: "The island" },
    "looking-glass": { name: "The looking glass" },
    "ten-digits": { name: "Ten digits", tip: "Now there is a 0. Step aside, then step back." },
    "next-door": { name: "Just next door" },
    labyrinth: { name: "The labyrinth" },

    "all-aboard": { name: "All aboard" },
    solo: { name: "Going solo" },
    "one-step-back": {
      name: "One step back",
      tip: "Let a digit ride too far, then turn it back alone.",
    },
    passenger: { name: "The passenger" },
    "new-partner": {
      name: "A new partner",
      tip: "One digit can ride twice, with a different partner each time.",
    },
    "two-gears": { name: "Two by two" },
    "three-abreast": { name: "Three abreast" },
    "barn-dance": { name: "The barn dance" },
    clockwork: { name: "Clockwork" },

    "waiting-room": {
      name: "The waiting room",
      tip: "Nothing turns alone here. A digit on the pin sits the ride out.",
    },
    ferry: { name: "The ferry" },
    bishop: { name: "The bishop" },
    crab: { name: "The crab" },
    bookends: { name: "Bookends" },
    "six-dials": { name: "Six dials" },
    "give-and-take": { name: "Give and take" },
    relay: { name: "The relay" },
    "last-door": { name: "The last door" },
  },
} satisfies CampaignTexts;
