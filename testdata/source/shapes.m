// The shapes that a function can have in Objective-C.
__attribute__((objc_root_class))
@interface Counter
- (int)quiet:(int)step __attribute__((xray_never_instrument));
@end

@implementation Counter
+ (int)zero { return 0; }
- (int)add:(int)a to:(int)b
{
  return a
    - (int)b;
}
- (int)quiet:(int)step { return step; }
- (int)sum:(int)count, ... { return count; }
- (int)withSemicolon; {
  return ^(int a) { return a; }(1); // on: ^
}
int inside(void) { return 1; }
@end
int after(Counter *counter) { return [counter add:1 to:2]; }
