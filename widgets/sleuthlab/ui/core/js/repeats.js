// A repeated press acts on the control that the first press was on, or on nothing.
//
// A run of presses comes from one key or one spot, with no pause and nothing else done between them.
