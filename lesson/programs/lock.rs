// Opens each lock in the fewest moves.
//
// Reads a count, then that many pairs of codes:
//     rustc -O lock.rs && ./lock < tests.txt
use std::collections::{HashMap, VecDeque};
use std::io;

fn neighbours(code: &[u8]) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    for i in 1..code.len() {
        let mut swapped = code.to_vec();
        swapped.swap(i - 1, i);
        found.push(swapped);
    }
    for (i, &digit) in code.iter().enumerate() {
        let (mut up, mut down) = (code.to_vec(), code.to_vec());
        up[i] = if digit == b'9' { b'1' } else { digit + 1 };
        down[i] = if digit == b'1' { b'9' } else { digit - 1 };
        found.push(up);
        found.push(down);
    }
    found
}

fn fewest_moves(start: &[u8], target: &[u8]) -> i32 {
    if start == target {
        return 0;
    }
    let mut depth = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(code) = queue.pop_front() {
        let moves = depth[&code] + 1;
        for next in neighbours(&code) {
            if next == target {
                return moves;
            }
            if !depth.contains_key(&next) {
                depth.insert(next.clone(), moves);
                queue.push_back(next);
            }
        }
    }
    -1
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut codes = input.split_whitespace().skip(1);
    while let (Some(start), Some(target)) = (codes.next(), codes.next()) {
        println!("{}", fewest_moves(start.as_bytes(), target.as_bytes()));
    }
    Ok(())
}
