// The number of each operation. assembly/apply.ts reads this file too, and names the kernel behind each.

export const END_RULE = 0;
export const PLAIN_RULE = 1;
export const MARK_MEMORY = 2;
export const WORD = 3;
export const PICK = 4;
export const PLUS = 5;
export const EXCEEDS = 6;

export const NEW_GRID = 7;
export const EMPTY_MASK = 8;
export const INTERSECT = 9;
export const UNITE = 10;
export const SUBTRACT = 11;
export const BESIDE = 12;
export const HAS_CELLS = 13;
export const COUNT_CELLS = 14;
export const WITH_EXITS = 15;
export const EMBED = 16;
export const TOUCHING = 17;

export const SELECT_BYTES = 18;
export const SELECT_INTS = 19;
export const SELECT_EDGES = 20;
export const SELECT_EQUAL = 21;
export const WIDEN = 22;

export const COMBINE = 23;
export const CHOOSE = 24;
export const ANY = 25;
export const TOTAL = 26;
export const INDICES = 27;
export const GATHER = 28;
export const GROUP = 29;
export const PUT = 30;
export const FIRST_ALIKE = 31;
export const JOIN = 32;
export const LOOK_UP = 33;

export const LIST_CELLS = 34;
export const GATHER_BITS = 35;
export const SCATTER_BITS = 36;
export const STEP = 37;
export const FACING = 38;
export const COORDINATE = 39;
export const EXITS_AT = 40;
export const SIDES_AT = 41;
export const RING_AT = 42;
export const SIGHT = 43;
export const COUNT_ALONG = 44;
export const RISES = 45;
export const NEXT_IN = 46;
export const TRACE = 47;
export const ROUTE = 48;
export const TRACKS = 49;

export const LABEL = 50;
export const MEASURE = 51;
export const FIELD = 52;
export const REGION_AT = 53;
export const TALLY = 54;
export const SELECT_REGIONS = 55;
export const PARTS = 56;
export const PART = 57;
export const CONTACTS = 58;
export const UNPARTED = 59;
export const CLUE_OF = 60;
export const COMPARE_SHAPES = 61;
export const KINDS = 62;

export const FAIL = 63;
export const MARK_MASK = 64;
export const MARK_POINTS = 65;
export const MARK_REGIONS = 66;
export const MARK_RAYS = 67;
export const MARK_EXITS = 68;
export const MARK_BLANKS = 69;

// The ways to COMBINE two columns. The first three, and TIMES, also GROUP and TOTAL them.
export const ADD = 0;
export const MIN = 1;
export const MAX = 2;
export const MINUS = 3;
export const TIMES = 4;
export const AND = 5;
export const OR = 6;
export const AND_NOT = 7;
export const EQUAL = 8;
export const UNEQUAL = 9;
export const ABOVE = 10;
export const BELOW = 11;
export const BIT_COUNT = 12;
export const UNLESS_BLANK = 13;

// Each FIELD of a region.
export const SIZE = 0;
export const FIRST = 1;
export const CORNER = 2;
export const WIDTH = 3;
export const HEIGHT = 4;
export const LEFT_TOP = 5;
export const UPPER_TILE = 6;
export const LOWER_TILE = 7;

// The kinds of place that are marked. All but edges are also kinds of NEW_GRID.
export const CELLS = 0;
export const EDGES = 1;
export const CORNERS = 2;
export const OUTSIDE = 3;
/** The cells with one more ring around them, into which lines may leave the board. */
export const SURROUND = 4;
