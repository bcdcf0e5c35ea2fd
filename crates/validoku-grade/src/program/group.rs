//! A process and all that it starts, which end when the grader is done with them, or dead.

use std::io;
use std::process::{Child, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::trouble::{Trouble, cannot_run};

pub(super) struct Group {
    pub leader: Box<dyn ChildWrapper>,
    watchdog: Option<Child>,
}

impl Group {
    pub(super) fn spawn(command: Command) -> Result<Self, Trouble> {
        let program = command.get_program().display().to_string();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        match command.spawn() {
            Ok(leader) => Ok(Self { watchdog: watchdog(leader.id()), leader }),
            Err(error) => cannot_run(format!("cannot start {program}: {error}")),
        }
    }

    /// The wrapper for Windows would wait for all that the leader has started, too.
    pub(super) fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // The kill fails if all have ended already.
        drop(self.leader.start_kill());
        if let Some(watchdog) = &mut self.watchdog {
            drop(watchdog.kill());
            drop(watchdog.wait());
        }
        drop(self.leader.wait());
    }
}

/// For when the grader is killed outright: a shell sees its input end, and kills the group. Linux's
/// own signal for a parent's death would reach only the leader.
#[cfg(unix)]
fn watchdog(group: u32) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(format!("read -r _; kill -9 -{group}")).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}

#[cfg(not(unix))]
fn watchdog(_: u32) -> Option<Child> {
    None
}
