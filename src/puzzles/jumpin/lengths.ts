/** No position on the standard board needs more, and every length up to it has one with no idle piece. */
export const MAX_MOVES = 87;
