// A small order book that reads "side price quantity" lines and matches buyers with sellers.
#include "book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Book<Order, 64> bids;
static Book<Fill, 256> fills;

static int clamp_quantity(int quantity) {
  return quantity > 1000 ? 1000 : quantity;
}

[[clang::xray_never_instrument, gnu::noinline]]
int reject(const char *line) {
  fprintf(stderr, "rejected: %s\n", line);
  return -1;
}

[[clang::xray_always_instrument, gnu::noinline]]
int parse_order(const char *line, Order *order) {
  if (line[0] != 'B' && line[0] != 'S')
    return reject(line);
  char *rest;
  order->buy = line[0] == 'B';
  order->price = strtol(line + 1, &rest, 10);
  order->quantity = clamp_quantity(strtol(rest, nullptr, 10));
  return 0;
}

[[gnu::noinline]]
int match(Order sell) {
  for (int i = 0; i < bids.size && sell.quantity > 0; i++) {
    Order &bid = bids.items[i];
    if (bid.price < sell.price || bid.quantity == 0)
      continue;
    int traded = bid.quantity < sell.quantity ? bid.quantity : sell.quantity;
    bid.quantity -= traded;
    sell.quantity -= traded;
    fills.add({bid.price, traded});
    PROBE(book, fill, traded);
  }
  return sell.quantity;
}

[[clang::xray_always_instrument, clang::xray_log_args(1), gnu::noinline]]
void submit(const char *line) {
  Order order;
  if (parse_order(line, &order) != 0)
    return;
  __xray_customevent(line, strlen(line));
  if (order.buy)
    bids.add(order);
  else
    match(order);
}

[[gnu::noinline]]
int fill_count() {
  return fills.size;
}

[[clang::xray_always_instrument]]
void cancel_all() {
  bids.size = 0;
}

int main() {
  const char *session[] = {"B 101 40", "B 99 25", "S 100 30", "X", "S 98 50"};
  for (int round = 0; round < 10; round++)
    for (const char *line : session)
      submit(line);
  printf("%d fills\n", fill_count());
  cancel_all();
}
