// clang-format off
%:include <stdio.h>
%:define JOIN(a, b) a %:%: b

int main(void) <%
  int JOIN(li, ves)<:2:> = <%3, 5%>;
  printf("%d %s", lives<:1:>, R"(C:\new "folder")");
  puts(R"row(
)"(
)row");
%>
