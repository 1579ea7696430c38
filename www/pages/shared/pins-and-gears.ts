/** A lock's pins and gears. */
export interface Fittings {
  pins: readonly number[];
  gears: readonly (readonly number[])[];
}

/** Pins and gears as attributes and addresses spell them. An empty list has no attribute. */
export function spellFittings({
  pins,
  gears,
}: Fittings): Record<keyof Fittings, string | undefined> {
  return {
    pins: pins.join() || undefined,
    gears: gears.map((gear) => gear.join("-")).join() || undefined,
  };
}
