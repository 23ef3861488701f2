// The number of each operation. assembly/apply.ts reads this file too, and names the kernel behind each.

export const END_RULE = 0;
export const PLAIN_RULE = 1;
export const MARK_MEMORY = 2;
export const WORD = 3;
export const PICK = 4;
export const PLUS = 5;
export const EXCEEDS = 6;

export const CORNER_GRID = 7;
export const EMPTY_MASK = 8;
export const INTERSECT = 9;
export const UNITE = 10;
export const SUBTRACT = 11;
export const BESIDE = 12;
export const HAS_CELLS = 13;
export const COUNT_CELLS = 14;
export const WITH_EXITS = 15;
export const TO_CORNERS = 16;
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
export const LOOK_UP = 32;

export const LIST_CELLS = 33;
export const GATHER_BITS = 34;
export const SCATTER_BITS = 35;
export const STEP = 36;
export const COORDINATE = 37;
export const EXITS_AT = 38;
export const SIDES_AT = 39;
export const RING_AT = 40;
export const SIGHT = 41;
export const COUNT_ALONG = 42;
export const TRACE = 43;
export const ROUTE = 44;

export const LABEL = 45;
export const MEASURE = 46;
export const FIELD = 47;
export const REGION_AT = 48;
export const TALLY = 49;
export const SELECT_REGIONS = 50;
export const PARTS = 51;
export const PART = 52;
export const CONTACTS = 53;
export const UNPARTED = 54;
export const CLUE_OF = 55;
export const COMPARE_SHAPES = 56;
export const KINDS = 57;

export const FAIL = 58;
export const MARK_MASK = 59;
export const MARK_POINTS = 60;
export const MARK_REGIONS = 61;
export const MARK_RAYS = 62;
export const MARK_EXITS = 63;

// The ways to COMBINE two columns. The first three also GROUP and TOTAL them.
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
