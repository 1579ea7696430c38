//! Results cross to JavaScript as JSON, under TypeScript types that are derived from their structs.
//!
//! Serde and its bindings would do the same, but need `std`, and add several kilobytes to the script.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use crate::{Code, Digits, Move};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

/// With these names, a field's Rust type reads as TypeScript.
#[wasm_bindgen(typescript_custom_section)]
const RUST_TYPES: &str = r#"
type bool = boolean;
type u8 = number;
type u32 = number;
type usize = number;
type String = string;
type Word = string;
type Code = string;
type Move = string;
type Digits = "1-9" | "0-9";
type Vec<T> = T[];
type Option<T> = T | null;
type CamelCase<Name> = Name extends `${infer A}_${infer B}` ? `${A}${Capitalize<CamelCase<B>>}` : Name;
type Fields<T> = { [Name in keyof T as CamelCase<Name>]: T[Name] };
"#;

pub trait Json {
    fn write(&self, out: &mut String);
}

pub fn to_js(value: &dyn Json) -> JsValue {
    // Room for a usual route, since growing would take as long as writing it.
    let mut text = String::with_capacity(256);
    value.write(&mut text);
    parse(&text)
}

/// Defines a struct that crosses as an object, with its fields' names in camel case. After `impl`,
/// it describes a struct defined elsewhere, and fails to compile if the two differ.
macro_rules! record {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        pub struct $name { $($(#[$field_doc])* $field: $type,)* }
        $crate::wasm::json::record!(impl $name { $($field: $type),* });
    };
    (impl $name:ident { $($field:ident: $type:ty),* }) => {
        impl $crate::wasm::json::Json for $name {
            fn write(&self, out: &mut alloc::string::String) {
                let Self { $($field),* } = self;
                let names = concat!($(stringify!($field), " "),*);
                $crate::wasm::json::write_object(out, names, &[$($field as &$type as &dyn $crate::wasm::json::Json),*]);
            }
        }
        $crate::wasm::json::declare!($name, "Fields<{", $(stringify!($field: $type;),)* "}>");
    };
}

/// Makes an enum cross as its variant's name in lower case.
macro_rules! names {
    ($name:ident: $($variant:ident),*) => {
        impl $crate::wasm::json::Json for $name {
            fn write(&self, out: &mut alloc::string::String) {
                let name = match self { $(Self::$variant => stringify!($variant)),* };
                $crate::wasm::json::write_name(out, name);
            }
        }
        $crate::wasm::json::declare!($name, "Lowercase<", $("|'", stringify!($variant), "'",)* ">");
    };
}

macro_rules! declare {
    ($name:ident, $($text:expr),*) => {
        const _: () = {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const TYPE: &str = concat!("export type ", stringify!($name), " = ", $($text,)* ";");
        };
    };
}

pub(super) use {declare, names, record};

/// `names` has a space after each.
pub fn write_object(out: &mut String, names: &str, values: &[&dyn Json]) {
    let mut letters = names.chars();
    let mut opening = "{\"";
    for value in values {
        out.push_str(opening);
        while let Some(c) = letters.next().filter(|&c| c != ' ') {
            out.push(if c == '_' { letters.next().unwrap_or(c).to_ascii_uppercase() } else { c });
        }
        out.push_str("\":");
        value.write(out);
        opening = ",\"";
    }
    out.push('}');
}

pub fn write_name(out: &mut String, name: &str) {
    let from = out.len();
    name.write(out);
    out[from..].make_ascii_lowercase();
}

fn write_array(out: &mut String, length: usize, write_item: &dyn Fn(usize, &mut String)) {
    out.push('[');
    for index in 0..length {
        if index > 0 {
            out.push(',');
        }
        write_item(index, out);
    }
    out.push(']');
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        write_array(out, self.len(), &|index, out| self[index].write(out));
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Json for usize {
    fn write(&self, out: &mut String) {
        if *self >= 10 {
            (self / 10).write(out);
        }
        out.push(char::from(b'0' + (self % 10) as u8));
    }
}

impl Json for u32 {
    fn write(&self, out: &mut String) {
        (*self as usize).write(out);
    }
}

impl Json for u8 {
    fn write(&self, out: &mut String) {
        usize::from(*self).write(out);
    }
}

/// No text here has a control character: an error replaces those of the value that it quotes.
impl Json for &str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            if c == '"' || c == '\\' {
                out.push('\\');
            }
            out.push(c);
        }
        out.push('"');
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl Json for Code {
    fn write(&self, out: &mut String) {
        out.push('"');
        for digit in self.digits() {
            out.push(char::from(b'0' + digit));
        }
        out.push('"');
    }
}

impl Json for Move {
    fn write(&self, out: &mut String) {
        let (letter, dial) = self.parts();
        out.push('"');
        out.push(letter);
        dial.write(out);
        out.push('"');
    }
}

impl Json for Digits {
    fn write(&self, out: &mut String) {
        self.name().write(out);
    }
}
