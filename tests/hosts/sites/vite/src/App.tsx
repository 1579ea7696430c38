import "open-the-lock/element";
import { generate, init } from "open-the-lock";
import { useState } from "react";

export function App() {
  const [puzzle, setPuzzle] = useState({ start: "5289", target: "2571" });
  const [result, setResult] = useState("");

  async function next() {
    await init();
    setPuzzle(generate({ dials: 5 }));
    setResult("");
  }

  return (
    <>
      <open-the-lock
        start={puzzle.start}
        target={puzzle.target}
        onlock-solved={(event) => setResult(`Opened in ${event.detail.moves.length}`)}
      />
      <output>{result}</output>
      <button type="button" onClick={next}>
        Next puzzle
      </button>
    </>
  );
}
