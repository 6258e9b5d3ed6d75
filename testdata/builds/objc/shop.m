int sink(int value);
void later(int (^step)(int));

__attribute__((objc_root_class))
@interface Shop
- (int)priceOf:(int)item count:(int)count;
+ (int)opening;
@end

@implementation Shop
- (int)priceOf:(int)item  //: ??Shop priceOf:count:?
         count:(int)count {
  return sink(item) * count;
}

+ (int)opening  //: ??Shop opening?
{
  return sink(9) + 1;
}
@end

int main(void) {  //: main
  later(^(int value) {  //: *main_block_invoke*
    return sink(value) + 2;
  });
  return 0;
}
