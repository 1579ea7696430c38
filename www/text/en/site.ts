// The controls that the site's pages share.

export default {
  loading: "Loading…",
  dark: "Dark theme",
  copied: "Copied.",
  selected: "Selected: now copy it.",
  picker: "Pins and gears",
  pickerHelp: "Tap a dial to pin it. Tap a cog to gear its two dials together.",
  pin: (place: number) => `Pin dial ${place}`,
  gear: (place: number) => `Gear dials ${place} and ${place + 1}`,
};
