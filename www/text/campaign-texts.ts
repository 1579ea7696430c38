/** What a language says of the chapters and levels in levels.json, by their ids. */
export interface CampaignTexts {
  /** `closing` marks the moment when every level of the chapter has a win. */
  chapters: Record<string, { name: string; closing: string }>;
  /** A level that tests an idea has no tip. */
  levels: Record<string, { name: string; tip?: string }>;
}
