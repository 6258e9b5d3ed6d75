mod shelf;

use shelf::{Shelf, Weigh};
use std::hint::black_box;

#[inline(never)]
fn twice<T: Copy + std::ops::Add<Output = T>>(value: T) -> T {  //: app::twice | app::twice::<*>
    black_box(value) + value
}

#[inline(never)]
fn apply(step: &dyn Fn(u32) -> u32) -> u32 {  //: app::apply
    black_box(step)(3) + 5
}

#[inline(never)]
pub(crate) fn closures(base: u32) -> u32 {  //: app::closures
    let add = |more: u32| {  //: app::closures::{{closure}} | app::closures::{closure#0}
        black_box(base + more)
    };
    apply(&add) + 7
}

macro_rules! constant {
    ($name:ident, $value:expr) => {
        #[inline(never)]
        fn $name() -> u32 {  //: app::width | app::height
            black_box($value)
        }
    };
}

constant!(width, 11);
constant!(height, 13);

fn main() {  //: app::main
    let shelf = Shelf::new(twice(2u32) + u32::from(twice(3u8)));
    black_box(shelf.weigh() + closures(width()) + height());
}
