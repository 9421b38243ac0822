// Frequent changes cost one event per room and window, with no timer on the server. The first change
// publishes the event, and a page that hears it reads once the window has passed. That read also
// finds the later changes of the window, which published nothing.

export const COALESCED_EVENT = 'Changing';

/** With the read that follows, a change shows within 2 s. */
export const WINDOW_MS = 1500;
