/** A lock's pins and gears. */
export interface PinsAndGears {
  pins: readonly number[];
  gears: readonly (readonly number[])[];
}

/** Pins and gears as attributes and addresses spell them. An empty list has no attribute. */
export function pinsAndGearsAttributes({
  pins,
  gears,
}: PinsAndGears): Record<keyof PinsAndGears, string | undefined> {
  return {
    pins: pins.join() || undefined,
    gears: gears.map((gear) => gear.join("-")).join() || undefined,
  };
}
