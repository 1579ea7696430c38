// A result, as a screen reader says it.

export default {
  result: (stars: number, helped: boolean) => `${stars} of 3 stars${helped ? ", with help" : ""}`,
};
