// The picture of a route that came from the public functions, which do not give each digit's path.

import { routePicture } from "../../elements/shared/route-picture.js";
import type { Solution } from "../../engine/types.js";

export function pairingPicture(route: Solution): { picture: SVGElement | ""; swaps: number } {
  const threads = [...(route.path[0] ?? "")].map((_, index) => {
    const places = [index + 1];
    for (const move of route.moves) {
      const [place = 0, left] = [places.at(-1), move[0] === "S" ? Number(move[1]) : Number.NaN];
      places.push(place === left ? place + 1 : place === left + 1 ? left : place);
    }
    return places.join("");
  });
  const swaps = route.moves.filter((move) => move[0] === "S").length;
  return { picture: routePicture(route, threads) ?? "", swaps };
}
