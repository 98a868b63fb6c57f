import Testing
import XAlertTestSupport
import XAlertWords

struct MarkdownTests {
  static let notes = """
    ## Version 2.4
    It fixes **two** crashes in `restore --all`. See [the notes](https://example.org).

    - Uploads resume after a lost connection, even when the machine has been suspended in between
      1. First
      2. Second
    - [x] Done
    - [ ] Open

    > A quote

    ```
    backup --all /srv
    ```

    | Name | Size |
    |-----|----:|
    | alpha | 1,200 MB |

    ---
    """

  @Test(arguments: [
    ("a *b*\nc  \nd &amp; &#65;", "a b c\nd & A"), ("# T\ntext", "T\n\ntext"),
    ("3. a\n   - b\n4. c", "3. a\n    • b\n4. c"), ("- [x] a\n- [ ] b", "[x] a\n[ ] b"),
    ("a|b\n---|---\n|c\n\nd", "a\tb\nc\t\n\nd"),
    ("<b>a</b> <script>b</script>", "<b>a</b> <script>b</script>"),
    ("![a cat](https://example.org/cat.png)", "a cat"), ("[a]: b", "[a]: b"),
  ])
  func itReadsWithoutItsBlocks(markdown: String, shown: String) {
    #expect(StyledText(markdown: markdown).string == shown)
  }

  @Test func onlyWebAndMailAddressesAreLinks() {
    let text = StyledText(
      markdown:
        "[a](https://a.org?x&amp;y) [b](file:///b) [c](javascript:c) d@d.org ![e](https://e.org)")
    #expect(text.links == ["https://a.org?x&y", "mailto:d@d.org"])
  }

  @Test func markupHasTheSameBlocks() {
    let markdown = StyledText(markdown: "# T\n- a\n  1. b\n\n> c\n\n---\n\nd|e\n---|---\nf|g")
    let markup = """
      <h1>T</h1><ul><li>a<ol><li>b</ol></ul><blockquote>c</blockquote><hr>
      <table><tr><th>d<th>e<tr><td>f<td>g</table>
      """
    for text in [StyledText(markup: markup), StyledText(markup: markup, syntax: .html)] {
      #expect(text.string == markdown.string && text.structure == markdown.structure)
    }
    #expect(
      markdown.structure.paragraphs.map(\.kind) == [
        .heading, .text, .text, .text, .rule, .row, .row,
      ])
    #expect(StyledText(markup: "a\nb\n<ul>\n<li>c\n</ul>").string == "a\nb\n\n• c")
    #expect(StyledText(markup: "<table> is missing") == "<table> is missing")
  }

  @Test func textThatWouldGrowWithoutBoundsShowsAsWritten() {
    let markdown =
      "[a]: https://\(String(repeating: "x", count: 9000))\n\n"
      + String(repeating: "[a] ", count: 3000)
    #expect(StyledText(markdown: markdown).string == markdown)
  }
}
