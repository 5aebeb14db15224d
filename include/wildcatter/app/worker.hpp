#pragma once

#include <deque>
#include <functional>
#include <future>

namespace wildcatter::app {

/// Runs slow jobs one after another on other threads, so that no frame waits for the disk.
class Worker {
public:
    /// What a job leaves for the main thread to do.
    using FollowUp = std::function<void()>;
    using Sequel [[deprecated]] = FollowUp;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Lets the jobs end, but drops their follow-ups.
    ~Worker() = default;

    void run(std::function<FollowUp()> job);
    /// Runs the follow-ups of the jobs that have ended.
    void collect();
    /// Waits for every job, including those that follow-ups add.
    void finish();
    bool is_busy() const { return !jobs_.empty(); }

private:
    void collect_first();

    std::deque<std::shared_future<FollowUp>> jobs_;
};

} // namespace wildcatter::app
