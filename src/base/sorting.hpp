// A stable sort whose code is shared. Each use of std::stable_sort adds 2 KB to the download.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace subpixel {

// The least key comes first, and items with equal keys keep their order.
template <typename Item, typename Key> void sort_by(std::vector<Item>& items, Key key_of) {
  std::multimap<int64_t, size_t> order;
  for (size_t i = 0; i < items.size(); i++) {
    order.insert({key_of(items[i]), i});
  }
  std::vector<Item> sorted(items.size());
  auto next = sorted.begin();
  for (const auto& [key, index] : order) {
    *next++ = std::move(items[index]);
  }
  items.swap(sorted);
}

} // namespace subpixel
