// Runs before the site or the elements of a pack that has `measured` facts.
import { readPieces } from "../api/piece_facts";
import { PACK } from "../pack/data";

Object.assign(PACK, { readPieces });
