export const sessionLimits = {
  /** Unused for this long, a session that opens the admin area ends. A member's lasts as long as its cookie. */
  teamIdleHours: 8,
  /** However much it is used. */
  lifetimeDays: 30,
};

/** Marks a request that a screen makes by itself while no one is at it, which must not keep the session alive. */
export const unattendedHeader = "Unattended";
