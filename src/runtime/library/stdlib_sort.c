// stdlib.h: sorting and searching.

typedef int (*__comparison)(const void*, const void*);

void* bsearch(const void* key, const void* items, size_t count, size_t size, __comparison compare) {
  size_t low = 0;
  size_t high = count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    char* item = (char*)items + middle * size;
    int order = compare(key, item);
    if (order == 0) {
      return item;
    }
    if (order < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return 0;
}

// memcpy moves padding and pointers as they are, where a loop over bytes would read them.
static void swap_bytes(char* one, char* other, size_t count) {
  char kept[32];
  for (size_t done = 0; one != other && done < count; done += sizeof kept) {
    size_t part = count - done < sizeof kept ? count - done : sizeof kept;
    memcpy(kept, one + done, part);
    memcpy(one + done, other + done, part);
    memcpy(other + done, kept, part);
  }
}

static void insertion_sort(char* items, size_t count, size_t size, __comparison compare) {
  for (size_t i = 1; i < count; i++) {
    for (char* at = items + i * size; at > items && compare(at - size, at) > 0; at -= size) {
      swap_bytes(at - size, at, size);
    }
  }
}

static char* median(char* a, char* b, char* c, __comparison compare) {
  if (compare(a, b) < 0) {
    return compare(b, c) < 0 ? b : compare(a, c) < 0 ? c : a;
  }
  return compare(b, c) > 0 ? b : compare(a, c) < 0 ? a : c;
}

static char* choose_pivot(char* items, size_t count, size_t size, __comparison compare) {
  char* first = items;
  char* middle = items + count / 2 * size;
  char* last = items + (count - 1) * size;
  if (count > 40) {
    size_t gap = count / 8 * size;
    first = median(first, first + gap, first + 2 * gap, compare);
    middle = median(middle - gap, middle, middle + gap, compare);
    last = median(last - 2 * gap, last - gap, last, compare);
  }
  return count > 7 ? median(first, middle, last, compare) : middle;
}

// Puts what is less than the first item before it and its equals, and what is greater after.
// Returns false, with nothing moved, if the others were parted so already.
static bool partition(char* items, size_t count, size_t size, __comparison compare, size_t* less,
                      size_t* greater) {
  // Equals gather at both ends, and go to the middle afterward.
  size_t equal_below = 1;
  size_t low = 1;
  size_t high = count - 1;
  size_t equal_above = 0;
  bool has_moved = false;
  for (;;) {
    int order;
    for (; low <= high && (order = compare(items + low * size, items)) <= 0; low++) {
      if (order == 0) {
        swap_bytes(items + equal_below++ * size, items + low * size, size);
      }
    }
    for (; low <= high && (order = compare(items + high * size, items)) >= 0; high--) {
      if (order == 0) {
        swap_bytes(items + (count - ++equal_above) * size, items + high * size, size);
      }
    }
    if (low > high) {
      break;
    }
    swap_bytes(items + low++ * size, items + high-- * size, size);
    has_moved = true;
  }
  if (!has_moved && equal_below == 1 && equal_above == 0) {
    return false;
  }

  *less = low - equal_below;
  *greater = count - equal_above - low;
  size_t moved = *less < equal_below ? *less : equal_below;
  swap_bytes(items, items + (low - moved) * size, moved * size);
  moved = *greater < equal_above ? *greater : equal_above;
  swap_bytes(items + low * size, items + (count - moved) * size, moved * size);
  return true;
}

// Bentley and McIlroy's quicksort. newlib has it too, so equal items end in the order that they
// would on a GBA.
void qsort(void* array, size_t count, size_t size, __comparison compare) {
  char* items = array;
  while (count >= 7) {
    size_t less, greater;
    swap_bytes(items, choose_pivot(items, count, size, compare), size);
    if (!partition(items, count, size, compare, &less, &greater)) {
      break;
    }
    // Only the smaller part takes a call, which keeps the stack short.
    char* upper = items + (count - greater) * size;
    if (less < greater) {
      qsort(items, less, size, compare);
      items = upper;
      count = greater;
    } else {
      qsort(upper, greater, size, compare);
      count = less;
    }
  }
  insertion_sort(items, count, size, compare);
}
