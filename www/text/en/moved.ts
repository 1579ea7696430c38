const text = {
  title: "This address now leads somewhere else",
  why: "The site has moved, or it asks you to sign in.",
  advice:
    "Your progress is saved for this address only. If the site has moved, export your progress now, and import the file at the new address.",
  export: "Export my progress",
  continue: "Continue",
};

export default text;
export type Text = typeof text;
