import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct PrePushTests {
  @Test(arguments: ["Cancel", "Push"]) func theHookShowsItsDiffAndDecides(button: String) throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    // The settings hide a change of submodule from a plain `git diff`.
    let script = """
      cd "$1" && git init -q --bare remote && git init -q -b main work && cd work || exit
      git config user.name A && git config user.email a@example.org
      git remote add origin ../remote
      echo one >file && git add file && git commit -qm one && git push -q origin main
      echo two >file && git add file
      git update-index --add --cacheinfo "160000,$(git rev-parse HEAD),module"
      git commit -qm two
      git config diff.ignoreSubmodules all && git config color.ui always
      mkdir -p .git/hooks && cp "$2" .git/hooks/pre-push
      git push -q origin main
      git -C ../remote show main:file
      """
    let push = try desktop.start(
      ["sh", "-c", script, "sh", scratch.path, Project.root + "/Examples/pre-push.sh"],
      variables: ["GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"])
    let diff = try desktop.waitForAlert().control("diff")
    #expect(diff.value == "2 files, +2 -1" && diff.error == nil)
    try desktop.click(button)
    #expect(try push.wait().output == (button == "Push" ? "two\n" : "one\n"))
  }
}
