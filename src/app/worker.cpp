#include "wildcatter/app/worker.hpp"

#include <SDL.h>

#include <utility>

namespace wildcatter::app {

void Worker::run(std::function<FollowUp()> job) {
    auto before = jobs_.empty() ? std::shared_future<FollowUp>() : jobs_.back();
    jobs_.emplace_back(std::async(std::launch::async,
                                  [priority = priority_, before = std::move(before), job = std::move(job)]() mutable {
                                      if (before.valid()) {
                                          std::exchange(before, {}).wait();
                                      }
                                      // With few cores, a frame must not wait for a file.
                                      if (priority == Priority::low) {
                                          SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
                                      }
                                      return job();
                                  }));
}

void Worker::collect_first() {
    const std::shared_future<FollowUp> job = std::move(jobs_.front());
    jobs_.pop_front();
    if (const FollowUp& follow_up = job.get()) {
        follow_up();
    }
}

void Worker::collect() {
    while (is_busy() && jobs_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        collect_first();
    }
}

void Worker::finish() {
    while (is_busy()) {
        collect_first();
    }
}

} // namespace wildcatter::app
