/** An error that the host detected. Its stack trace would show only the host's code. */
export class Fault extends Error {}
