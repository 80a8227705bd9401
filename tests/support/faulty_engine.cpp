// An engine that goes wrong when it is asked for a move, in the way that its argument names: it
// hangs, dies, babbles, or answers with that very word. It speaks just enough GTP and NBoard.

#include <iostream>
#include <string>

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    bool isNboard = false;
    for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
        isNboard = isNboard || line.starts_with("nboard");
        if (line.starts_with("ping")) {
            std::cout << "pong" << line.substr(4) << '\n';
        } else if (line != "go" && !line.starts_with("genmove")) {
            std::cout << (isNboard ? "" : "=\n\n");
        } else if (fault == "dies") {
            return 1;
        } else if (fault == "babbles") {
            while (std::cout << "status thinking\n") {
            }
        } else if (fault != "hangs") {
            std::cout << (isNboard ? "=== " : "= ") << fault << "\n\n";
        }
    }
    return 0;
}
