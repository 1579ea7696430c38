// Opens each lock in the fewest moves.
//
// Reads a count, then that many pairs of codes:
//     g++ -O2 lock.cpp -o lock && ./lock < tests.txt
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

vector<string> neighbours(const string& code) {
    vector<string> found;
    for (size_t i = 0; i + 1 < code.size(); i++) {
        string swapped = code;
        swap(swapped[i], swapped[i + 1]);
        found.push_back(swapped);
    }
    for (size_t i = 0; i < code.size(); i++) {
        string up = code, down = code;
        up[i] = code[i] == '9' ? '1' : code[i] + 1;
        down[i] = code[i] == '1' ? '9' : code[i] - 1;
        found.push_back(up);
        found.push_back(down);
    }
    return found;
}

int fewestMoves(const string& start, const string& target) {
    if (start == target) return 0;
    unordered_map<string, int> depth{{start, 0}};
    queue<string> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        string code = waiting.front();
        waiting.pop();
        for (const string& next : neighbours(code)) {
            if (depth.count(next) == 0) {
                depth.emplace(next, depth[code] + 1);
                if (next == target) return depth[next];
                waiting.push(next);
            }
        }
    }
    return -1;
}

int main() {
    int count = 0;
    cin >> count;
    string start, target;
    while (count-- > 0 && cin >> start >> target) {
        cout << fewestMoves(start, target) << "\n";
    }
}
