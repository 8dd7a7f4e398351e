#pragma once

#include <array>
#include <string_view>

namespace mangala::trax {

/// Games that stop one move short of something rare. Each can be played in every variant.
inline constexpr std::array<std::string_view, 7> edgeCaseGames{
    // A loop for the mover, and a loop for the opponent.
    R"(@0+ B1/ @1\)",
    R"(@0+ @1+ B0\)",
    // Loops of both colours at once.
    R"(@0+ A0\ @2\ A3\ B0/ C3\ D3/)",
    // A horizontal line for the mover, and a vertical line for the opponent.
    R"(@0+ B1+ C1+ D1+ E1+ F1+ G1+)",
    R"(@0+ A2+ A3+ A4+ A5+ A6+ A7+)",
    // A cave.
    R"(@0/ A2\ A0/ @1/ B0/ B0\ C3\ B6+ D3+ C6\ @2+ E6+)",
    // The last move that 8×8 has room for.
    R"(@0+ B1\ A0+ @1/ B3/ @3/ A4/ B0/ @3/ F4+ G4+ D5\ B1/ C0+ E2/ A5/ F6+ F2/ F7/ G7\ F8/ )"
    R"(H3\ H4\ H7/ H8/ A8\ A2\ G1+ A6+ E1+)",
};

} // namespace mangala::trax
