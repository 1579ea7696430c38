function neighbours(code) {
  const found = [];
  for (let i = 0; i < code.length; i++) {
    const digit = Number(code[i]);
    found.push(withDigit(code, i, digit + 1));
    // @turnDown
    // @wrap
  }
  // @swap
  return found;
}

// withDigit("1234", 0, 7) → "7234"
function withDigit(code, i, digit) {
  return code.slice(0, i) + digit + code.slice(i + 1);
}
