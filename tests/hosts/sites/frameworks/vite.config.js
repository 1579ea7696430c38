import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag.startsWith("open-the-lock");

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
