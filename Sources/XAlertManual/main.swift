// Writes the manual pages and shell completions from the tables of commands, for `make install`.
import XAlertCommand
import XAlertCore
import XAlertDialects
import XAlertNotifications
import XAlertSupport

let programs: [Manual] = [
  Manual(
    name: "xalert", purpose: "show alerts, prompts and toasts on X11 and Wayland",
    commands: Command.everything,
    statuses: Parser.statuses,
    description: """
      xalert asks a question on the screen, and answers with its exit status and standard output. \
      The alerts of all processes on a display take turns in one queue. Options may stand anywhere, \
      and -- ends them. Called as zenity, xmessage, kdialog, xalert-askpass or ssh-askpass, it takes \
      that program's arguments.
      """,
    seeAlso: "xalert-notifyd"),
  Manual(
    name: Daemon.name, purpose: "show desktop notifications as xalert toasts",
    commands: Daemon.commands, statuses: Daemon.statuses,
    description: """
      xalert-notifyd serves org.freedesktop.Notifications on the session bus. Installing it displaces \
      no other server. To turn it on, run: systemctl --user enable --now xalert-notifyd. It reads its \
      settings and rules from xalert's config.json, again whenever that changes, and also answers dunstctl.
      """,
    seeAlso: "xalert"),
]

Program(name: "xalert-manual").run { () throws(AlertError) in
  let words = Array(CommandLine.arguments.dropFirst())
  guard words.count == 2, let manual = programs.first(where: { $0.name == words[0] }),
    let text = ["man": manual.page, "bash": manual.bash, "zsh": manual.zsh, "fish": manual.fish][
      words[1]]
  else { throw .invalid("give a program's name, then man, bash, zsh or fish") }
  return .exit(Exit(bytes: Array(text.utf8)))
}
