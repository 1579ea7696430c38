export default {
  title: "Locks",
  vue: {
    template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("open-the-lock") } },
  },
};
