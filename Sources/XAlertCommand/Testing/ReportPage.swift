import XAlertHarness

/// A report as one page that needs no other file. Whatever a test or an alert said is only text.
struct ReportPage {
  private static let style: String = """
    :root { color-scheme: light dark; --page: #f3f4f6; --card: #fff; --ink: #17181c;
      --quiet: #5b606b; --line: #d9dce2; --good: #15803d; --bad: #c81e1e; --accent: #2563eb }
    @media (prefers-color-scheme: dark) { :root { --page: #17181c; --card: #24262c; --ink: #f2f3f5;
      --quiet: #a6abb6; --line: #3a3d46; --good: #4ade80; --bad: #f87171; --accent: #60a5fa } }
    * { box-sizing: border-box }
    body { margin: 0 auto; padding: 32px 24px; max-width: 1400px; background: var(--page);
      color: var(--ink); font: 15px/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
    h1 { margin: 0; font-size: 26px } h2 { margin: 32px 0 12px; font-size: 16px }
    p { margin: 4px 0 } a { color: var(--accent) } code { font: 13px/1.5 ui-monospace, monospace }
    nav { margin-top: 12px } nav a { display: block }
    ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
      gap: 16px; margin: 0; padding: 0; list-style: none }
    li { padding: 14px 16px 16px; border: 1px solid var(--line); border-radius: 12px;
      background: var(--card) }
    li.failed { grid-column: 1 / -1; border-color: var(--bad) }
    header { display: flex; gap: 8px; align-items: baseline } header code { flex: 1 }
    .quiet, figcaption { color: var(--quiet); font-size: 13px } time { white-space: nowrap }
    .said { max-height: 4.4em; overflow: auto; white-space: pre-wrap }
    .good { color: var(--good) } .bad { color: var(--bad) }
    figure { margin: 10px 0 0; min-width: 0 }
    img { display: block; max-width: 100%; border: 6px solid #000; border-radius: 6px }
    figcaption { margin-bottom: 4px }
    .three { display: grid; grid-template-columns: repeat(3, minmax(0, max-content)); gap: 16px }
    .slider { --at: 50%; width: fit-content; max-width: 100% }
    .slider figcaption { display: flex; justify-content: space-between }
    .slider div { position: relative; display: grid; align-items: start }
    .slider span.side { grid-area: 1 / 1; height: 100%; clip-path: inset(0 calc(100% - var(--at)) 0 0) }
    .slider span.side + span.side { clip-path: inset(0 0 0 var(--at)) }
    .slider div::after { content: ""; position: absolute; inset: 0 auto 0 var(--at); width: 2px;
      margin-left: -1px; background: var(--accent) }
    .slider input { width: calc(100% + 16px); margin: 8px -8px 0; accent-color: var(--accent) }
    """
  private static let script: String = """
    addEventListener("input", ({ target }) =>
      target.parentNode.style.setProperty("--at", target.value + "%"))
    """

  let command: String
  let tests: [Report.Test]
  let status: Int32
  let seconds: Double

  var html: String {
    let steps = tests.flatMap(\.steps)
    let failures = steps.count { $0.status != 0 }
    let verdict = status != 0 ? "Failed" : failures > 0 ? "Passed, with failed steps" : "Passed"
    let links = tests.enumerated().flatMap { number, test in
      test.steps.enumerated().filter { $1.status != 0 }.map { place, step in
        let name = (tests.count > 1 ? test.name + ": " : "") + step.command
        return "<a href=\"#step-\(number)-\(place)\"><code>\(name.asMarkup)</code></a>"
      }
    }
    let sections = tests.enumerated().map { number, test in
      let items = test.steps.enumerated().map { item($1, id: "step-\(number)-\($0)") }
      return
        "<h2>\(test.name == command ? "Steps" : test.name.asMarkup)</h2>\n<ol>\n\(items.joined())</ol>\n"
    }
    return """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(verdict): \(command.asMarkup)</title>
      <style>
      \(ReportPage.style)
      </style></head><body>
      <h1 class="\(status == 0 && failures == 0 ? "good" : "bad")">\(verdict)</h1>
      <p><code>\(command.asMarkup)</code></p>
      <p class="quiet">Status \(status) after \(seconds.toTheMillisecond) s · \
      \(steps.count) \(steps.count == 1 ? "step" : "steps"), \(failures) failed</p>
      <nav>\(links.joined())</nav>
      \(sections.joined())<script>
      \(ReportPage.script)
      </script></body></html>

      """
  }

  private func item(_ step: Journal.Step, id: String) -> String {
    let hasFailed = step.status != 0
    let said = [step.title, step.text].compactMap { $0 }.filter { !$0.isEmpty }
    let parts: [String?] = [
      """
      <li id="\(id)"\(hasFailed ? " class=\"failed\"" : "")><header>\
      <b class="\(hasFailed ? "bad" : "good")">\(hasFailed ? "✕" : "✓")</b>\
      <code>\(step.command.asMarkup)</code>\
      <time class="quiet">\(step.seconds.toTheMillisecond) s</time></header>
      """,
      step.complaint.map { "<p class=\"bad\">\($0.asMarkup)</p>" },
      said.isEmpty ? nil : "<p class=\"quiet said\">\(said.joined(separator: " · ").asMarkup)</p>",
      pictures(of: step), "</li>\n",
    ]
    return parts.compactMap { $0 }.joined(separator: "\n")
  }

  private func pictures(of step: Journal.Step) -> String? {
    func image(_ png: String, _ name: String) -> String {
      "<img alt=\"\(name)\" src=\"data:image/png;base64,\(png.asMarkup)\">"
    }
    guard let actual = step.picture else { return nil }
    guard let expected = step.expected, let difference = step.difference else {
      return "<figure>\(image(actual, "The alert"))</figure>"
    }
    let three = [(expected, "Expected"), (actual, "Actual"), (difference, "Difference")].map {
      "<figure><figcaption>\($1)</figcaption>\(image($0, $1))</figure>"
    }
    return """
      <div class="three">\(three.joined())</div>
      <figure class="slider"><figcaption><span>Expected</span><span>Actual</span></figcaption><div>\
      <span class="side">\(image(expected, "Expected"))</span>\
      <span class="side">\(image(actual, "Actual"))</span></div>\
      <input type="range" min="0" max="100" step="0.1" value="50" autocomplete="off" \
      aria-label="How much of the expected picture shows"></figure>
      """
  }
}
