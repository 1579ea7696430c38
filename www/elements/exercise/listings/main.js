//
// @main
//   node lock.js < tests.txt
{
  // @ownPrinting
  console.log = console.error;
  let input = "";
  process.stdin.on("data", (text) => (input += text));
  process.stdin.on("end", () => {
    const [count, ...codes] = input.trim().split(/\s+/);
    for (let i = 0; i < Number(count); i++) {
      const moves = fewestMoves(codes[2 * i], codes[2 * i + 1]);
      process.stdout.write(moves + "\n");
    }
  });
}

// ANSWERS
