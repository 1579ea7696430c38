function neighbours(code) {
  const found = [];
  for (let i = 0; i < code.length - 1; i++) {
    found.push(swapped(code, i));
  }
  // @turnGroups
  for (let i = 0; i < code.length; i++) {
    found.push(turned(code, i, +1));
    found.push(turned(code, i, -1));
  }
  return found;
}

// turned("1934", 1, +1) → "1134"
function turned(code, i, by) {
  const digit = ((Number(code[i]) + by + 8) % 9) + 1;
  return code.slice(0, i) + digit + code.slice(i + 1);
}

// swapped("1234", 0) → "2134"
function swapped(code, i) {
  const pair = code[i + 1] + code[i];
  return code.slice(0, i) + pair + code.slice(i + 2);
}
