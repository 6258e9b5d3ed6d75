//! The shapes that a function can have in Rust. /* fn commented() {
/* nested /* } */ fn commented() { */
pub const RAW: &str = r#" " } fn in_raw() { "#;
pub const BRACE: char = '{';
pub const LONG: &str = "first {
    fn in_string() {";

#[inline(never)]
pub fn first<'a>(text: &'a str, _: [u8; 2]) -> &'a str
where
    'a: 'a,
{
    text
}

pub struct Meter(u32);

impl Meter {
    pub fn read(&self) -> u32 {
        let add = |a: u32| a | self.0; // on: |a: u32|
        let one = move || -> u32 { // on: ||
            1
        };
        add(one())
    }
}

pub mod inner {
    pub extern "Rust" fn r#match() -> impl Copy {
        b'}'
    }
}
