import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { en } from "./en";
import { zh } from "./zh";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const KEY = "baton:language";

export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

export function chooseLanguage(code: string): void {
  localStorage.setItem(KEY, code);
  void i18next.changeLanguage(code);
}

i18next.on("languageChanged", (code) => {
  document.documentElement.lang = code;
});

void i18next.use(initReactI18next).init({
  lng: localStorage.getItem(KEY) ?? (navigator.language.startsWith("zh") ? "zh-CN" : "en"),
  fallbackLng: "en",
  resources: { en: { translation: en }, "zh-CN": { translation: zh } },
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  initAsync: false,
});
