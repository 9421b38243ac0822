/** The last characters of a whole export. They occur nowhere else in it. */
export const EXPORT_END = '\n}\n';
