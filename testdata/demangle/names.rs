// Items whose symbols cover both of Rust's manglings.
#![no_std]

pub struct Stack<T, const N: usize>(pub [T; N]);

impl<T: Copy, const N: usize> Stack<T, N> {
    pub fn top(&self) -> T {
        self.0[0]
    }
}

impl<T, const N: usize> Drop for Stack<T, N> {
    fn drop(&mut self) {}
}

pub trait Shape {
    type Unit;
    fn sides(&self) -> u8 {
        0
    }
}

impl Shape for (u8, &mut [i64]) {
    type Unit = f32;
}

pub mod größe {
    pub fn 計算() {}
}

fn of<T: ?Sized>() {}
fn constants<const B: bool, const C: char, const I: i32, const U: u128>() {}

fn apply(f: impl FnOnce(u8) -> u8) -> u8 {
    f(1)
}

pub fn run() -> u8 {
    of::<(i8, i16, i32, i64, i128, isize, u16, u32, u64, u128, usize, f32, f64, bool, char, (), (u8,))>();
    of::<(&str, *const u8, *mut [u8; 4])>();
    of::<for<'a, 'b> unsafe extern "C-unwind" fn(&'a u8, &'b mut u8) -> &'a u8>();
    of::<(extern "C" fn(u8, ...), fn() -> !)>();
    of::<dyn Shape<Unit = u8> + Send>();
    of::<dyn for<'a> Fn(&'a u8) -> bool>();
    constants::<true, '\'', -5, { u128::MAX }>();
    constants::<false, 'é', 0, 7>();
    let pair: (u8, &mut [i64]) = (1, &mut []);
    let stack = Stack([1u8, 2]);
    apply(|n| apply(|m| m + n)) + apply(|n| n) + stack.top() + pair.sides()
}
