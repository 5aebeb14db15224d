#pragma once

#include <cstdint>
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

    /// Jobs give way to the frames, unless the player may come to wait for them.
    enum class Priority : std::uint8_t { low, normal };

    Worker() = default;
    explicit Worker(Priority priority) : priority_(priority) {}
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

    Priority priority_ = Priority::low;
    std::deque<std::shared_future<FollowUp>> jobs_;
};

} // namespace wildcatter::app
