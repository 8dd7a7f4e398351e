// `generate` writes a function in place of this one, which imports the language's own module.
import type { LanguageData } from "../api/types";
import type { Language } from "../index";

export declare function loadLanguage(code: Language): Promise<{ language: LanguageData }>;
