function neighbours(code) {
  const found = [];
  for (let i = 0; i < code.length - 1; i++) {
    const half = withDigit(code, i, code[i + 1]);
    found.push(withDigit(half, i + 1, code[i]));
  }
  for (let i = 0; i < code.length; i++) {
    const digit = Number(code[i]);
    let up = digit + 1;
    if (up === 10) up = 1;
    let down = digit - 1;
    if (down === 0) down = 9;
    found.push(withDigit(code, i, up));
    found.push(withDigit(code, i, down));
  }
  return found;
}

function withDigit(code, i, digit) {
  return code.slice(0, i) + digit + code.slice(i + 1);
}
